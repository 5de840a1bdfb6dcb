"""The models of Magpie Isle. One unit is a hex's circumradius, and the camera looks down from +Z."""
