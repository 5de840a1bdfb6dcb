#include "render/gl/gl_objects.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "core/files.hpp"
#include "parlor/core/error.hpp"

namespace parlor::render::gl {
namespace {

void attach_shader(GLuint program, GLenum stage, const std::string& file, std::string_view preamble) {
    const std::filesystem::path path = resource_path("shaders") / file;
    const std::string source = fmt::format("#version 330 core\n{}\n#line 1\n{}", preamble, read_file(path));
    const char* text = source.c_str();
    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 1, &text, nullptr);
    glCompileShader(shader);
    GLint compiled = 0;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    std::array<char, 400> log{};
    glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
    glAttachShader(program, shader);
    glDeleteShader(shader);
    if (compiled == 0)
        throw Error("graphics", msg("cannot compile {path}: {cause}",
                                    {{"path", path.string()}, {"cause", verbatim(log.data())}}));
}

void attach_storage(GLuint renderbuffer, GLenum attachment, GLenum format, glm::ivec2 size, int samples) {
    glBindRenderbuffer(GL_RENDERBUFFER, renderbuffer);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, size.x, size.y);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, renderbuffer);
}

/// Before OpenGL 4.4, samples can be resolved only into the very same format. From then on, an unsized one
/// lets a software driver keep the window's own byte order, which it copies in half the time.
GLint picture_format() {
    std::pair<GLint, GLint> version;
    glGetIntegerv(GL_MAJOR_VERSION, &version.first);
    glGetIntegerv(GL_MINOR_VERSION, &version.second);
    return driver_is_software() && version >= std::pair{4, 4} ? GL_RGBA : GL_RGBA8;
}

void set_sampling(GLint filter) {
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

void require_complete(glm::ivec2 size) {
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
        throw Error("graphics", msg("the graphics driver cannot draw a {width}x{height} picture",
                                    {{"width", std::to_string(size.x)}, {"height", std::to_string(size.y)}}));
    }
}

}  // namespace

Program::Program(std::string_view name, std::string_view preamble, std::string_view vertex_name)
    : name_(glCreateProgram()) {
    attach_shader(name_, GL_VERTEX_SHADER, fmt::format("{}.vert", vertex_name.empty() ? name : vertex_name),
                  preamble);
    attach_shader(name_, GL_FRAGMENT_SHADER, fmt::format("{}.frag", name), preamble);
    glLinkProgram(name_);
    GLint linked = 0;
    glGetProgramiv(name_, GL_LINK_STATUS, &linked);
    if (linked == 0) {
        std::array<char, 400> log{};
        glGetProgramInfoLog(name_, log.size(), nullptr, log.data());
        throw Error("graphics", msg("cannot link the {name} shaders: {cause}",
                                    {{"name", verbatim(name)}, {"cause", verbatim(log.data())}}));
    }
}

void Program::set(const char* uniform, int value) const {
    glUniform1i(glGetUniformLocation(name_, uniform), value);
}

void Program::set(const char* uniform, float value) const {
    glUniform1f(glGetUniformLocation(name_, uniform), value);
}

void Program::set(const char* uniform, const glm::vec2& value) const {
    glUniform2fv(glGetUniformLocation(name_, uniform), 1, &value.x);
}

void Program::set(const char* uniform, const glm::vec3& value) const {
    glUniform3fv(glGetUniformLocation(name_, uniform), 1, &value.x);
}

void Program::set(const char* uniform, const glm::vec4& value) const {
    glUniform4fv(glGetUniformLocation(name_, uniform), 1, &value.x);
}

void Program::set(const char* uniform, const glm::mat4& value) const {
    glUniformMatrix4fv(glGetUniformLocation(name_, uniform), 1, GL_FALSE, &value[0].x);
}

void Geometry::bind() const {
    glBindVertexArray(layout);
    glBindBuffer(GL_ARRAY_BUFFER, vertices);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices);
}

void Geometry::attribute(GLuint location, GLint count, GLenum type, std::size_t stride, std::size_t offset) {
    glEnableVertexAttribArray(location);
    glVertexAttribPointer(location, count, type, type == GL_FLOAT ? GL_FALSE : GL_TRUE,
                          static_cast<GLsizei>(stride), buffer_offset(offset));
}

bool driver_is_software() {
    const std::string_view name = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
    return std::ranges::any_of(std::array{"llvmpipe", "softpipe", "SwiftShader", "Software"},
                               [&](const char* part) { return name.find(part) != std::string_view::npos; });
}

int size_limit() {
    GLint texture = 0;
    GLint renderbuffer = 0;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &texture);
    glGetIntegerv(GL_MAX_RENDERBUFFER_SIZE, &renderbuffer);
    return std::min(texture, renderbuffer);
}

Target::Target(glm::ivec2 pixels, int sample_count) : size(pixels) {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    if (sample_count > 0) {
        attach_storage(samples, GL_COLOR_ATTACHMENT0, GL_RGBA8, size, sample_count);
    } else {
        glBindTexture(GL_TEXTURE_2D, picture);
        glTexImage2D(GL_TEXTURE_2D, 0, picture_format(), size.x, size.y, 0, GL_BGRA, GL_UNSIGNED_BYTE,
                     nullptr);
        set_sampling(GL_NEAREST);
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, picture, 0);
    }
    attach_storage(depth, GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24, size, sample_count);
    require_complete(size);
}

Plane::Plane(glm::ivec2 pixels, GLint format) : size(pixels) {
    const bool is_depth = format == GL_DEPTH_COMPONENT24;
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, format, size.x, size.y, 0, is_depth ? GL_DEPTH_COMPONENT : GL_RGBA,
                 is_depth ? GL_UNSIGNED_INT : GL_UNSIGNED_BYTE, nullptr);
    set_sampling(is_depth ? GL_NEAREST : GL_LINEAR);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glFramebufferTexture2D(GL_FRAMEBUFFER, is_depth ? GL_DEPTH_ATTACHMENT : GL_COLOR_ATTACHMENT0,
                           GL_TEXTURE_2D, texture, 0);
    if (is_depth) {
        glDrawBuffer(GL_NONE);
        glReadBuffer(GL_NONE);
    }
    require_complete(size);
}

void Plane::bind() const {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glViewport(0, 0, size.x, size.y);
}

void copy(GLuint from, GLuint to, const Region& region, GLbitfield what) {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, from);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to);
    const auto [low, high] = region;
    glBlitFramebuffer(low.x, low.y, high.x, high.y, low.x, low.y, high.x, high.y, what, GL_NEAREST);
}

Scissor::Scissor(const Region& region) {
    glEnable(GL_SCISSOR_TEST);
    glScissor(region.from.x, region.from.y, std::max(region.size().x, 0), std::max(region.size().y, 0));
}

void set_blending(Blending blending) {
    const auto set = [](GLenum feature, bool on) { on ? glEnable(feature) : glDisable(feature); };
    set(GL_BLEND, blending != Blending::opaque && blending != Blending::replace);
    const bool tests_depth = blending == Blending::opaque || blending == Blending::decal;
    set(GL_DEPTH_TEST, tests_depth);
    set(GL_CULL_FACE, tests_depth || blending == Blending::held);
    glDepthMask(blending == Blending::opaque ? GL_TRUE : GL_FALSE);
    glBlendFuncSeparate(blending == Blending::sheet ? GL_ONE : GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE,
                        GL_ONE_MINUS_SRC_ALPHA);
}

}  // namespace parlor::render::gl
