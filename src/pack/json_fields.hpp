#pragma once

#include <array>
#include <cmath>
#include <limits>
#include <map>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include "poi2gltf/error.hpp"

// Reads and writes a struct from one list of its fields: `Fields<T>::list(value, field)` calls
// `field(name, member)` for each. nlohmann's own macros cannot rename or omit a field, and cast any number.
namespace poi2gltf::packing {

template <class T>
struct Fields;

template <class T>
concept JsonList = requires(T list) {
  list.data();
}
&&!std::is_same_v<T, std::string>;

template <class T>
concept JsonOptional = std::is_same_v<T, std::optional<typename T::value_type>>;

// A field without a value, or an empty one that is not `required`, is left out.
template <class T>
nlohmann::ordered_json write_json(const T& value) {
  if constexpr (std::is_arithmetic_v<T> || std::is_same_v<T, std::string>) {
    return value;
  } else if constexpr (JsonOptional<T>) {
    return write_json(*value);
  } else if constexpr (JsonList<T>) {
    auto list = nlohmann::ordered_json::array();
    for (const auto& item : value) list.push_back(write_json(item));
    return list;
  } else {
    nlohmann::ordered_json::object_t object;
    object.reserve(12);  // Growing would copy every value so far.
    Fields<T>::list(value, [&]<class Member>(const char* name, const Member& member, bool required = false) {
      if constexpr (JsonOptional<Member>) {
        if (!member) return;
      } else if constexpr (requires { member.empty(); }) {
        if (member.empty() && !required) return;
      }
      object.emplace_back(name, write_json(member));
    });
    return object;
  }
}

template <class T>
bool fits(const nlohmann::json& json) {
  if constexpr (std::is_same_v<T, std::string>) {
    return json.is_string();
  } else if constexpr (std::is_same_v<T, bool>) {
    return json.is_boolean();
  } else if constexpr (std::is_integral_v<T>) {
    return json.is_number_unsigned() ? std::in_range<T>(json.get<std::uint64_t>())
                                     : json.is_number_integer() && std::in_range<T>(json.get<std::int64_t>());
  } else {
    return json.is_number() && std::abs(json.get<double>()) <= double{std::numeric_limits<T>::max()};
  }
}

// Throws `Error` for a value of the wrong type. Unknown fields are ignored.
template <class T>
void read_json(const nlohmann::json& json, T& value) {
  const auto expect = [](bool holds) {
    if (!holds) throw Error("a field is missing or has the wrong type");
  };
  if constexpr (std::is_arithmetic_v<T> || std::is_same_v<T, std::string>) {
    expect(fits<T>(json));
    json.get_to(value);
  } else if constexpr (JsonOptional<T>) {
    read_json(json, value.emplace());
  } else if constexpr (JsonList<T>) {
    if constexpr (requires { value.resize(0); }) value.resize(json.size());
    expect(json.is_array() && json.size() == value.size());
    for (std::size_t i = 0; i < value.size(); ++i) read_json(json[i], value[i]);
  } else {
    expect(json.is_object());
    Fields<T>::list(value, [&](const char* name, auto& member, bool required = false) {
      const auto found = json.find(name);
      if (found == json.end()) return expect(!required);
      read_json(*found, member);
    });
  }
}

}  // namespace poi2gltf::packing
