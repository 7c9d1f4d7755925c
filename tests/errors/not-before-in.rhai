let key = "a";
!key in #{}
