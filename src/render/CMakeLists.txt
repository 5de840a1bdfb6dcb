parlor_library(render
    SOURCES assets.cpp gl_objects.cpp gpu_assets.cpp image.cpp model_file.cpp renderer.cpp scene_pass.cpp
    PUBLIC parlor_core glm::glm
    PRIVATE glad assimp::assimp PkgConfig::stb)
