//! The sounds of a board.

use shell::sound_set;

sound_set! {
    BoardSound, clip;
    in_tune {}
    varied {
        PIECE_APPEAR => clip.tone((380.0, 760.0), 0.14, 0.2),
        PIECE_LAND => clip.tone((240.0, 150.0), 0.16, 0.55).noise((2600.0, 700.0), 0.05, 0.35),
    }
}
