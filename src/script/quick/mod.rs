//! Runs a script's functions and loops several times as fast as Rhai does, with the same meaning.
//!
//! Rhai looks every variable and function up afresh, and copies an array at every call. So on its first
//! call a function is turned into a tree of our own (`build`), whose variables are numbered. The tree does
//! control flow, calls, and what is plainly right: a sum that does not overflow, an index that is in range.
//! Every other operation goes back to Rhai as a `fragment`, with its operands worked out. So the library, and
//! each error and warning, is still Rhai's. Code that looks into its own scope, as `eval` does, is left alone.
//!
//! An array or a map is lent to a function, and copied only once the function may change it (`run/slots.rs`).

mod build;
mod entry;
mod fragment;
mod hook;
mod linkage;
mod node;
mod run;
mod shortcut;
#[cfg(test)]
mod tests;

pub use entry::{function, register, sped_up};
pub use hook::swapped;
