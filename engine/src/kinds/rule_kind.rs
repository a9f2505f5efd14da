/// Defines the enum with its list, so that no rule can be left out of one.
macro_rules! rule_kinds {
    ($($(#[$doc:meta])* $name:ident,)*) => {
        /// Every rule that a puzzle can have, beyond each number once in a row and a column.
        /// [`crate::rule`] has a definition for each.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum RuleKind { $($(#[$doc])* $name,)* }

        impl RuleKind {
            pub const ALL: &[Self] = &[$(Self::$name),*];
        }
    };
}

rule_kinds! {
    /// Of a 4×4, 6×6 or 9×9 grid. Any others are regions.
    Boxes,
    Region,
    /// From the top left.
    FallingDiagonal,
    /// From the bottom left.
    RisingDiagonal,
    AntiKnight,
    AntiKing,
    /// The greater square, then the lesser.
    Sign,
    /// Its value is its sum, or 0 for none.
    Cage,
    /// A Calcudoku's cages, with their targets as values.
    Add,
    Subtract,
    Multiply,
    Divide,
    /// From the bulb.
    Thermometer,
    /// The circle's squares in reading order, then the shaft's. Its value counts the former.
    Arrow,
    /// From the clue in the margin. Its value is its sum.
    LittleKiller,
    /// Its value is the difference.
    WhiteDot,
    /// Its value is the ratio.
    BlackDot,
    /// Its value is the sum: 5 or 10.
    Xv,
    /// Neighbours with no dot are not consecutive.
    NonConsecutive,
    /// Neighbours with no dot are in none of the black dots' ratios.
    AllBlackDots,
    /// Neighbours with no X or V make neither 10 nor 5.
    AllXv,
    /// Its value is the least difference.
    Whisper,
    Renban,
    Even,
    Odd,
}
