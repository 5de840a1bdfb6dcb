parlor_library(render
    SOURCES assets.cpp damage.cpp gl_objects.cpp gpu_assets.cpp image.cpp kept_overlay.cpp kept_picture.cpp
            model_file.cpp renderer.cpp scene_pass.cpp shadow_map.cpp
    PUBLIC parlor_core glm::glm
    PRIVATE glad assimp::assimp PkgConfig::stb)
