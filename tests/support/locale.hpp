#pragma once

#include "support/files.hpp"

namespace poi2gltf::test {

// While it lives, C's and C++'s locale write 1.234,5. Throws where the `locales` package is missing.
class DecimalCommaLocale {
 public:
  DecimalCommaLocale();
  DecimalCommaLocale(const DecimalCommaLocale&) = delete;
  DecimalCommaLocale& operator=(const DecimalCommaLocale&) = delete;
  ~DecimalCommaLocale();

 private:
  TempFolder folder_;
};

}  // namespace poi2gltf::test
