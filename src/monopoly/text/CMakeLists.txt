parlor_library(monopoly_text
    SOURCES banners.cpp briefs.cpp destinations.cpp explanations.cpp guide.cpp hints.cpp items.cpp log_lines.cpp narrator.cpp prompts.cpp recap.cpp standings.cpp trade_notes.cpp turn_lines.cpp
    PUBLIC parlor_monopoly_feed)
