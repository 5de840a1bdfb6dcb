"""The miniatures in the middle of Lantern Quay's board: a harbor town, and its twin in winter."""
