"""Procedural models for the table, built in glTF axes: +Y is up and the front faces +Z."""
