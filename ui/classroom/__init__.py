"""One set of questions for a whole class: by code, on a projector or on paper."""
