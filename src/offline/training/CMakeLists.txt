parlor_library(training SOURCES examples.cpp run.cpp trainer.cpp PUBLIC parlor_learning)
parlor_hot_code(parlor_training)

add_executable(parlor-train main.cpp)
target_link_libraries(parlor-train PRIVATE parlor_catan_training parlor_monopoly_training parlor_match CLI11::CLI11)
