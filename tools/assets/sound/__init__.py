"""Makes the cues and the music. Run it through tools/assets/make-sound."""
