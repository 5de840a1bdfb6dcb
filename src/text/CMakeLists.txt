parlor_library(text SOURCES language.cpp PUBLIC parlor_core PRIVATE Boost::locale)
