"""Language tags as browsers and links spell them, and the catalogue that each must get."""

TAGS = {
    **dict.fromkeys(("zh", "ZH", "zh-CN", "zh-SG", "zh-Hans", "zh-Hans-HK"), "zh"),
    **dict.fromkeys(("zh-TW", "zh_tw", "zh-HK", "zh-MO", "zh-Hant", "zh-Hant-CN"), "zh-Hant"),
    "es-419": "es",
    "en-GB": "en",
}
