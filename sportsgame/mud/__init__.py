"""The contrib inside Evennia. Its folders import downwards in this order:

`sports` > `commands` > `matches` > `delivery` > `live` > `people`
"""

#: The category of the contrib's Attributes and Tags.
CATEGORY = "sportsgame"
