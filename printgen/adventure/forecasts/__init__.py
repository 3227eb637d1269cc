"""Works out the odds of duels, simulates each room's fight, and words the verdicts and the advice."""
