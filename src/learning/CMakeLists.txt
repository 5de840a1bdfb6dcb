parlor_library(learning SOURCES network.cpp network_file.cpp PUBLIC parlor_core)
parlor_hot_code(parlor_learning)
