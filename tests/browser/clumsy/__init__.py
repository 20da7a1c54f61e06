"""Simulated children with clumsy hands, who know what they meant."""
