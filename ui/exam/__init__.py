"""The exam screens that trainees and supervisors share."""
