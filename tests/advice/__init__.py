"""The guide's and the hints' advice, and the judges that check it.

A judge shares no code with the reasons: it reads views and scenery, and plays choices out.
"""
