"""An invented class, for looking around and for measuring the app at scale."""

SUPERVISOR = "demo"
PASSWORD = "demo-password"
USUAL_TRAINEES = 24
MOST_TRAINEES = 10_000
MOST_ANSWERS = 10_000_000
