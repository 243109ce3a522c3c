#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <span>
#include <string_view>

// A mark says which command wrote a file. It is the `asset.generator` that starts a glTF's JSON, the first
// bytes of a .bin, or a PNG's "Software" text. All lie in the first bytes, so a damaged file is still known.
namespace poi2gltf::io {

inline constexpr std::string_view kConvertMark = "poi2gltf convert";
inline constexpr std::string_view kInspectMark = "poi2gltf inspect";
inline constexpr std::string_view kPackMark = "poi2gltf pack";

inline constexpr std::string_view kMarkedJsonStart = R"({"asset":{"generator":")";
inline constexpr std::size_t kGlbJsonOffset = 20;

// The marked text may go on after `mark`.
bool has_mark(std::span<const std::byte> head, std::string_view mark);

enum class Owner : std::uint8_t { kNobody, kUs, kOther };

// kNobody where nothing is at `path`. A link, a folder, an unreadable file or a broken seal is kOther.
Owner owner_of(const std::filesystem::path& path, std::string_view mark);

// Throws an `Error` that names `path` and suggests --force, where it is kOther's.
void require_replaceable(const std::filesystem::path& path, std::string_view mark);

// The same, but `force` allows any file that is not a mesh, which could be an input under another name.
void require_replaceable(const std::filesystem::path& path, std::string_view mark, bool force);

}  // namespace poi2gltf::io
