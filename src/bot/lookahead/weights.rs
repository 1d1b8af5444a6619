//! Weights fitted to the lookahead's own games. `benches/tune` writes this file.
//!
//! A table has a weight for each two shapes that cross at a cell. Its rows, and the places in a
//! row, are in the order of `Shape`.

use super::shape::CROSSINGS;

/// The weights of the score are in these parts of a point.
pub(super) const PARTS: i32 = 4;

/// The score for having the move.
pub(super) const TEMPO: i32 = 161;

/// The promise of sharing a line with the mover's last mark.
pub(super) const FOLLOW_UP: i32 = 8;

/// The score for the mover's shapes.
#[rustfmt::skip]
pub(super) const MOVER: [i16; CROSSINGS] = [
      -6, // Dead
      -5,  -5, // Faint
      -6,  -5,   2, // One
      -2,  -1,  -1,  -2, // OpenOne
      -2,  -1,  -6,   2,  -3, // Two
       5,   5,  -1,   7,   8,  20, // OpenTwo
      13,   2,   6,  20,  12,  40,  62, // WideTwo
       4,   5, -15,  13,  21,  24,  73,  94, // WidestTwo
       8,  -1,  16,  23,  26,  52,  88,  69,  65, // Three
      44, -12,  46,  70,  51, 123, 108, 130, 120, 174, // OpenThree
      42,   6,  17,  82, 106, 114, 212, 250, 169,-157,-110, // WideThree
      50, -10, 103, 124, 159, 305, 397, 328, 381, 380, 352,   0, // Four
       0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0, // OpenFour
];

/// The score for the opponent's shapes.
#[rustfmt::skip]
pub(super) const WAITER: [i16; CROSSINGS] = [
       5, // Dead
       5,   5, // Faint
       7,   4,   2, // One
       2,   2,   0,   2, // OpenOne
       3,   1,   1,   0,  -3, // Two
      -2,  -5,   2,  -3, -15, -23, // OpenTwo
      -9,  -2,   6, -15, -13, -31, -50, // WideTwo
      -1,  -2,  21, -16, -19, -30, -81, -91, // WidestTwo
      -7,   3, -21, -18, -22, -56, -79, -71, -61, // Three
     -37,  12, -30, -61, -64,-126,-135,-125,-159,-311, // OpenThree
     -14, -16,  33, -70,-108,-112,-228,-249,-189,-194,-215, // WideThree
     -51,  31, -98,-104,-143,-263,-332,-242,-341,-921,-877,-726, // Four
    -270, 105,-207,-232,-402,-491,-489,-437,-577,-500, -21, 206,-264, // OpenFour
];

/// The promise of making these shapes.
#[rustfmt::skip]
pub(super) const BUILD: [i16; CROSSINGS] = [
     -54, // Dead
     -64, -57, // Faint
     -47, -55, -42, // One
     -40, -20, -28, -22, // OpenOne
     -32, -34, -28, -30, -24, // Two
     -18, -17, -15, -12,  -6,   5, // OpenTwo
     -13, -15, -20,   7,   3,  19,  42, // WideTwo
       2, -10,  -2,  35,  19,  37,  51,  61, // WidestTwo
     -15,  -1, -10,  16,  13,  37,  49,  55,  48, // Three
      13,  17,   5,  46,  50,  99, 118, 104,  88, 198, // OpenThree
      44,  35,  39,  94,  73, 112, 125, 109, 103, 178, 127, // WideThree
      36,  35,  14,  58,  55,  91, 107,  93,  93,  75,  65,   0, // Four
       0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0, // OpenFour
];

/// The promise of denying them to the opponent.
#[rustfmt::skip]
pub(super) const SPOIL: [i16; CROSSINGS] = [
     -65, // Dead
     -65, -66, // Faint
     -57, -67, -50, // One
     -50, -39, -35, -42, // OpenOne
     -47, -37, -43, -51, -49, // Two
     -26, -11, -37, -37, -26, -10, // OpenTwo
     -15,   8, -41, -32, -23,  -6,   2, // WideTwo
      -4,  31, -19,  -3,  -7,   0,  10,  27, // WidestTwo
     -10,   6, -20, -14, -11,   6,  15,  19,  13, // Three
      25,  31,   4,  22,  25,  37,  61,  57,  46,  95, // OpenThree
      42,  58,  22,  70,  64,  76,  85,  90,  77,  84,  60, // WideThree
      33,  49,  23,  50,  64,  85, 105,  87,  74, 171, 143, 169, // Four
     125, 126,  83, 142, 152, 180, 197, 175, 145, 131, 126,  46, -53, // OpenFour
];
