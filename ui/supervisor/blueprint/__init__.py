"""The editor of the exam's blueprint."""
