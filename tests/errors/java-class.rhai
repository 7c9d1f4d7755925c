public class Life {
}
