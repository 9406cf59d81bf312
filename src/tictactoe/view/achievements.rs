//! What can be earned at tic-tac-toe.

use shell::achievement_set;

achievement_set! {
    BoardAchievement;
    FIRST_LINE "first_line" "Three in a row" "Beat any AI at tic-tac-toe" "winning line";
    FORK "fork" "Forked" "Beat Rules with a fork" "fork";
    HOLD_MASTER "hold_master" "Stalemate" "Hold Master to a draw" "scales";
    FIFTEEN "fifteen" "It all adds up" "Beat an AI at Numerical" "die";
    CUBE_WIN "cube_win" "Third dimension" "Beat an AI on the Cube" "cube";
    QUBIC_WIN "qubic_win" "Four deep" "Beat Rules or Master at Qubic" "large cube";
    TEACHER "teacher" "Teacher" "Train the Learner" "book";
}
