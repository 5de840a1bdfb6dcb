"""The illustrations of the Lantern Quay theme, drawn with Cairo."""
