#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <pugixml.hpp>

// Reading the game's XML as people and tools save it: in any encoding, letter case and spacing.
namespace poi2gltf::prefab {

// Whether `text`, less the space around it, is `word` in any ASCII letter case.
bool is_word(std::string_view text, std::string_view word);

// The root element. Throws `Error` where the XML is malformed or its root is not `root_name`.
pugi::xml_node parse_xml(pugi::xml_document& document, std::span<const std::byte> bytes,
                         std::string_view root_name);

// Without the space around it. Empty where the attribute is absent.
std::string_view attribute(pugi::xml_node node, std::string_view name);

// One finite number, with a decimal point or a decimal comma.
std::optional<double> parse_number(std::string_view text);

// Finite numbers between commas or spaces. Empty where `text` holds anything else.
std::vector<double> parse_numbers(std::string_view text);

std::optional<int> whole_number(std::optional<double> number, int lowest, int highest);

// `text` in quotes, cut to a length that suits a message.
std::string in_quotes(std::string_view text);

}  // namespace poi2gltf::prefab
