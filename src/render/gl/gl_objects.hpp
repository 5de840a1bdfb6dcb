// Owners of OpenGL objects.
#pragma once

#include <glad/gl.h>

#include <string_view>
#include <utility>

#include "render/redraw/damage.hpp"

namespace parlor::render::gl {

/// `Make` and `Free` are the addresses of glad's pointers to a glGen* and glDelete* pair.
template <auto* Make, auto* Free>
class Object {
public:
    Object() { (*Make)(1, &name_); }
    ~Object() { (*Free)(1, &name_); }
    Object(Object&& other) noexcept : name_(std::exchange(other.name_, 0)) {}
    Object& operator=(Object&& other) noexcept {
        std::swap(name_, other.name_);
        return *this;
    }

    operator GLuint() const { return name_; }

private:
    GLuint name_ = 0;
};

using Buffer = Object<&glGenBuffers, &glDeleteBuffers>;
using VertexArray = Object<&glGenVertexArrays, &glDeleteVertexArrays>;
using Texture = Object<&glGenTextures, &glDeleteTextures>;
using Framebuffer = Object<&glGenFramebuffers, &glDeleteFramebuffers>;
using Renderbuffer = Object<&glGenRenderbuffers, &glDeleteRenderbuffers>;

/// shaders/NAME.vert and NAME.frag, with `preamble` put before both. The vertex shader may have another name.
class Program {
public:
    explicit Program(std::string_view name, std::string_view preamble = {},
                     std::string_view vertex_name = {});
    ~Program() { glDeleteProgram(name_); }
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;

    void use() const { glUseProgram(name_); }
    void set(const char* uniform, int value) const;
    void set(const char* uniform, float value) const;
    void set(const char* uniform, const glm::vec2& value) const;
    void set(const char* uniform, const glm::vec3& value) const;
    void set(const char* uniform, const glm::vec4& value) const;
    void set(const char* uniform, const glm::mat4& value) const;

private:
    GLuint name_;
};

/// Vertex and index buffers, and their layout.
struct Geometry {
    VertexArray layout;
    Buffer vertices;
    Buffer indices;

    void bind() const;
    /// Describes an attribute of the bound geometry. Bytes are read as fractions of 255.
    static void attribute(GLuint location, GLint count, GLenum type, std::size_t stride, std::size_t offset);
};

template <class T>
void upload(GLenum target, const std::vector<T>& data, GLenum usage) {
    glBufferData(target, static_cast<GLsizeiptr>(data.size() * sizeof(T)), data.data(), usage);
}

/// OpenGL takes offsets into a buffer as pointers.
inline const void* buffer_offset(std::size_t bytes) {
    return reinterpret_cast<const void*>(bytes);  // NOLINT(performance-no-int-to-ptr)
}

/// Whether the driver draws with the processor, and not with a graphics card.
bool driver_is_software();
/// The longest side that a texture or a Target may have.
int size_limit();

/// A picture with depth, to draw into.
struct Target {
    Target(glm::ivec2 pixels, int sample_count);

    Framebuffer framebuffer;
    Texture picture;       ///< The colours of a Target that is not multisampled.
    Renderbuffer samples;  ///< The colours of one that is.
    Renderbuffer depth;
    glm::ivec2 size;
};

/// A texture to draw into: colours alone, or with the format GL_DEPTH_COMPONENT24 depth alone.
struct Plane {
    Plane(glm::ivec2 pixels, GLint format);

    /// Makes it what is drawn into.
    void bind() const;

    Framebuffer framebuffer;
    Texture texture;
    glm::ivec2 size;
};

/// Copies colour or depth, resolving samples. 0 is the window.
void copy(GLuint from, GLuint to, const Region& region, GLbitfield what = GL_COLOR_BUFFER_BIT);

/// Keeps drawing inside a region for as long as it lives.
struct Scissor {
    explicit Scissor(const Region& region);
    ~Scissor() { glDisable(GL_SCISSOR_TEST); }
    Scissor(const Scissor&) = delete;
    Scissor& operator=(const Scissor&) = delete;
};

enum class Blending : std::uint8_t {
    opaque,
    decal,    ///< Tests depth, but leaves it alone.
    held,     ///< Ignores depth.
    overlay,  ///< Ignores depth, and which way triangles face.
    sheet,    ///< Is `overlay` for premultiplied colours.
    replace,  ///< Is `overlay` with no blending.
};
void set_blending(Blending blending);

}  // namespace parlor::render::gl
