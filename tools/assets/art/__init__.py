"""The illustrations of Lantern Quay and Magpie Isle, drawn with Cairo."""
