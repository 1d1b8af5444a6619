//! Weights fitted to the engine's own games. `benches/tune` writes this file.
//!
//! A table has a weight for each two shapes that cross at a cell. Its rows, and the places in a
//! row, are in the order of `Shape`.

use super::shape::CROSSINGS;

/// The weights of the score are in these parts of a point.
pub(super) const PARTS: i32 = 4;

/// The score for having the move.
pub(super) const TEMPO: i32 = 32;

/// The promise of sharing a line with the mover's last mark.
pub(super) const FOLLOW_UP: i32 = 9;

/// The score for the mover's shapes.
#[rustfmt::skip]
pub(super) const MOVER: [i16; CROSSINGS] = [
      -3, // Dead
      -1,  -1, // Faint
      -3,  -1,   3, // One
       1,   1,   1,   0, // OpenOne
      -1,   3,  -1,   3,   7, // Two
       7,   9,  -2,   7,  14,  39, // OpenTwo
      13,   3,   2,  13,  14,  31,  68, // WideTwo
       2,  12,   6,  14,  24,  40,  36, 113, // WidestTwo
      10,   4,  16,  13,   9,  49,  68,  69,  54, // Three
      47,  -2,  52,  56,  36, 113,  90, 111, 109, -23, // OpenThree
      54,   8,  31,  44,  79, 109, 236, 223, 286,  57,  10, // WideThree
      35,  11,  89,  98, 120, 300, 392, 318, 425, 829, 192,   0, // Four
       0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0, // OpenFour
];

/// The score for the opponent's shapes.
#[rustfmt::skip]
pub(super) const WAITER: [i16; CROSSINGS] = [
       6, // Dead
       5,   5, // Faint
       6,   5,   5, // One
       3,   4,   1,   3, // OpenOne
       4,   1,   5,   2,  -7, // Two
       1,  -6,   4,  -1, -19, -33, // OpenTwo
      -7,   0,  14,  -9, -13, -31, -48, // WideTwo
      -1,  -2,  -1, -11, -19, -26, -38, -90, // WidestTwo
      -6,  -1, -11,  -9, -13, -39, -58, -55, -14, // Three
     -29,   2, -18, -43, -42, -81, -61, -91, -90, -55, // OpenThree
     -22, -16,  10, -34, -67,-113,-201,-191,-179,-185,-162, // WideThree
     -42,  13, -88, -77,-126,-212,-248,-167,-322,-816,-955,-605, // Four
    -178,  32,-160,-154,-376,-509,-576,-310,-503,-365,-415, 275, -10, // OpenFour
];

/// The promise of making these shapes.
#[rustfmt::skip]
pub(super) const BUILD: [i16; CROSSINGS] = [
     -55, // Dead
     -71, -68, // Faint
     -49, -64, -43, // One
     -40, -20, -28, -20, // OpenOne
     -34, -32, -29, -33, -34, // Two
     -29, -19, -21, -19, -16,   6, // OpenTwo
     -23, -15, -27,  -1,  -7,  20,  39, // WideTwo
     -10,  11, -10,  15,   3,  33,  45,  61, // WidestTwo
     -24, -13, -22,   1,  -3,  22,  43,  46,  35, // Three
      20,   4,   4,  47,  65, 122, 131, 119, 123, 264, // OpenThree
      39,  21,  27,  83,  76, 139, 144, 145, 149, 184, 133, // WideThree
      39,  11,  19,  73,  72, 121, 120, 125, 123,  72, -40,   0, // Four
       0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0, // OpenFour
];

/// The promise of denying them to the opponent.
#[rustfmt::skip]
pub(super) const SPOIL: [i16; CROSSINGS] = [
     -62, // Dead
     -62, -67, // Faint
     -55, -59, -49, // One
     -46, -43, -39, -42, // OpenOne
     -40, -35, -39, -46, -36, // Two
     -19,  -1, -35, -35, -16,  10, // OpenTwo
     -12,  17, -38, -23,  -4,  19,  21, // WideTwo
      -3,  37, -18,   2,   2,  21,  32,  36, // WidestTwo
     -13,  10, -19, -18,   2,  32,  28,  29,  26, // Three
      23,  43,   6,  24,  36,  50,  62,  67,  62,  92, // OpenThree
      38,  72,  29,  65,  56,  71,  81,  96,  71,  90,  76, // WideThree
      26,  54,  20,  42,  57,  83,  93,  89,  81, 165, 167, 162, // Four
     110, 107,  87, 134, 140, 171, 199, 146, 139, 107,  92,  58,   0, // OpenFour
];
