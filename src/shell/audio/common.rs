//! The sounds that are no one game's.

use crate::sound_set;

sound_set! {
    CommonSound, clip;
    in_tune {
        MENU_MOVE => clip.mallet(81, 0.09, 0.14),
        MENU_CHOOSE => clip.mallet(76, 0.12, 0.22).at(0.05).mallet(83, 0.2, 0.22),
        MENU_BACK => clip.mallet(76, 0.12, 0.2).at(0.05).mallet(69, 0.2, 0.2),
        ACHIEVEMENT => clip.run(&[79, 84, 88, 91, 96], 0.07, 0.2),
        WIN => clip.run(&[67, 72, 76, 79, 76, 79, 84], 0.11, 0.28),
        LOSE => clip.run(&[69, 65, 62, 57], 0.2, 0.3),
        DRAW => clip.run(&[67, 69, 67], 0.16, 0.28),
    }
    varied {
        REFUSE => clip.tone((170.0, 140.0), 0.12, 0.45).at(0.11).tone((140.0, 110.0), 0.2, 0.45),
    }
}
