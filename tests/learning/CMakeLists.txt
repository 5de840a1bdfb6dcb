parlor_tests(learning SOURCES network_test.cpp training_test.cpp LINK parlor_training)
