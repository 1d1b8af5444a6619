//! Weights fitted to the engine's own games. `benches/tune` writes this file.
//!
//! A table has a weight for each two shapes that cross at a cell. Its rows, and the places in a
//! row, are in the order of `Shape`.

use super::shape::CROSSINGS;

/// The weights of the score are in these parts of a point.
pub(super) const PARTS: i32 = 4;

/// The score for having the move.
pub(super) const TEMPO: i32 = 121;

/// The promise of sharing a line with the mover's last mark.
pub(super) const FOLLOW_UP: i32 = 10;

/// The score for the mover's shapes.
#[rustfmt::skip]
pub(super) const MOVER: [i16; CROSSINGS] = [
      -5, // Dead
      -4,  -4, // Faint
      -5,  -4,   2, // One
      -1,  -1,  -1,  -2, // OpenOne
      -1,   0,  -2,   1,  -3, // Two
       6,   6,  -7,   7,  11,  25, // OpenTwo
      14,   3,   4,  18,  16,  40,  54, // WideTwo
       4,   7,  -8,  14,  21,  22,  64,  96, // WidestTwo
       9,   1,  15,  21,  23,  47,  91,  66,  60, // Three
      47, -12,  53,  70,  50, 107, 112, 121, 111, 274, // OpenThree
      42,   6,  15,  72, 112, 133, 230, 216, 195, -60,  92, // WideThree
      46,  -2,  99, 120, 156, 323, 405, 344, 399, 693, 265,   0, // Four
       0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0, // OpenFour
];

/// The score for the opponent's shapes.
#[rustfmt::skip]
pub(super) const WAITER: [i16; CROSSINGS] = [
       5, // Dead
       4,   4, // Faint
       7,   4,   2, // One
       2,   2,   0,   2, // OpenOne
       2,   1,   0,   1,  -3, // Two
      -2,  -6,   5,  -2, -16, -20, // OpenTwo
     -10,  -2,   8, -13, -14, -32, -47, // WideTwo
       0,  -3,  13, -15, -17, -23, -67, -88, // WidestTwo
      -8,   1, -17, -16, -19, -49, -76, -62, -38, // Three
     -38,   9, -27, -59, -58, -97,-102, -96,-124,-211, // OpenThree
     -14, -16,  33, -62, -99,-119,-206,-217,-178,-128,-195, // WideThree
     -47,  24, -96,-101,-141,-252,-307,-219,-323,-889,-904,-607, // Four
    -243,  79,-184,-218,-400,-484,-472,-449,-514,-533, -13, 336,-380, // OpenFour
];

/// The promise of making these shapes.
#[rustfmt::skip]
pub(super) const BUILD: [i16; CROSSINGS] = [
     -54, // Dead
     -68, -61, // Faint
     -48, -56, -43, // One
     -40, -19, -28, -22, // OpenOne
     -32, -38, -30, -32, -27, // Two
     -21, -21, -16, -14, -10,   7, // OpenTwo
     -16, -17, -19,   5,  -1,  17,  38, // WideTwo
       0, -11,  -3,  30,  14,  34,  48,  56, // WidestTwo
     -19,  -8, -11,  16,  11,  34,  48,  50,  46, // Three
      12,  24,   5,  45,  52, 102, 116, 105,  87, 233, // OpenThree
      42,  36,  38,  93,  70, 112, 125, 114, 103, 199, 158, // WideThree
      34,  36,  11,  59,  57,  99, 111, 103, 100,  71,  50,   0, // Four
       0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0, // OpenFour
];

/// The promise of denying them to the opponent.
#[rustfmt::skip]
pub(super) const SPOIL: [i16; CROSSINGS] = [
     -61, // Dead
     -59, -63, // Faint
     -53, -60, -47, // One
     -46, -35, -34, -41, // OpenOne
     -40, -33, -40, -49, -45, // Two
     -20,  -8, -35, -35, -25, -11, // OpenTwo
     -13,  10, -39, -28, -21,  -5,   2, // WideTwo
      -3,  32, -16,  -4,  -7,   0,  11,  29, // WidestTwo
     -10,   7, -19, -13, -10,   9,  12,  19,  18, // Three
      26,  33,   6,  23,  24,  37,  59,  56,  48,  90, // OpenThree
      40,  57,  24,  71,  65,  75,  83,  92,  81,  82,  49, // WideThree
      28,  49,  23,  49,  64,  87, 106,  90,  81, 173, 151, 156, // Four
     123, 121,  86, 137, 152, 177, 192, 168, 136, 104, 129,  51, -68, // OpenFour
];
