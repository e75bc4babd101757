"""The actions of the Play page: a game against the computer, with a coach."""
