"""The rules of Piratjakten."""
