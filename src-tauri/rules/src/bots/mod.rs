//! Computer players.

use crate::worded;

worded!(Level { Easy = "easy", Medium = "medium", Hard = "hard" });
