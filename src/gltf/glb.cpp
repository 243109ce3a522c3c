#include <cassert>
#include <initializer_list>

#include "gltf/document.hpp"
#include "poi2gltf/error.hpp"

namespace poi2gltf::gltf {
namespace {

constexpr std::size_t kGlbMagic = 0x46546C67;
constexpr std::size_t kJsonChunk = 0x4E4F534A;
constexpr std::size_t kBinaryChunk = 0x004E4942;

void append_words(std::vector<std::byte>& bytes, std::initializer_list<std::size_t> words) {
  for (const std::size_t word : words) {
    for (const unsigned shift : {0U, 8U, 16U, 24U}) bytes.push_back(static_cast<std::byte>(word >> shift));
  }
}

}  // namespace

std::size_t payload_size(const Document& document) {
  std::size_t size = 0;
  for (const View& view : document.views) size += padded(view.size);
  return size;
}

std::vector<std::byte> glb_head(const Document& document) {
  std::string json = to_json(document);
  json.resize(padded(json.size()), ' ');
  const std::size_t payload = payload_size(document);
  const std::size_t total = 20 + json.size() + (payload == 0 ? 0 : 8 + payload);
  if (total > UINT32_MAX) throw Error("the model is over 4 GiB, the limit of a GLB");

  std::vector<std::byte> head;
  head.reserve(total - payload);
  append_words(head, {kGlbMagic, 2, total, json.size(), kJsonChunk});
  const auto text = std::as_bytes(std::span(json));
  head.insert(head.end(), text.begin(), text.end());
  if (payload != 0) append_words(head, {payload, kBinaryChunk});
  return head;
}

std::vector<std::byte> to_glb(const Document& document, std::span<const std::vector<std::byte>> payloads) {
  std::vector<std::byte> glb = glb_head(document);
  [[maybe_unused]] const std::size_t total = glb.size() + payload_size(document);
  glb.reserve(total);
  for (const std::vector<std::byte>& payload : payloads) {
    glb.insert(glb.end(), payload.begin(), payload.end());
    glb.resize(padded(glb.size()));
  }
  assert(glb.size() == total);
  return glb;
}

}  // namespace poi2gltf::gltf
