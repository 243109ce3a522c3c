#include "support/locale.hpp"

#include <clocale>
#include <cstdlib>
#include <locale>
#include <stdexcept>

namespace poi2gltf::test {
namespace {

struct DecimalComma : std::numpunct<char> {
  [[nodiscard]] char do_decimal_point() const override { return ','; }
  [[nodiscard]] char do_thousands_sep() const override { return '.'; }
  [[nodiscard]] std::string do_grouping() const override { return "\3"; }
};

}  // namespace

DecimalCommaLocale::DecimalCommaLocale() {
  const std::string make = "localedef -i de_DE -f ISO-8859-1 '" + (folder_ / "comma").string() + "'";
  if (std::system(make.c_str()) != 0) throw std::runtime_error("localedef needs the locales package");
  setenv("LOCPATH", folder_.path().c_str(), 1);
  // Not by name, because glibc leaks what it loads for that.
  std::locale::global(std::locale(std::locale::classic(), new DecimalComma));
  std::setlocale(LC_ALL, "comma");
  if (*std::localeconv()->decimal_point != ',') throw std::runtime_error("the locale was not set");
}

DecimalCommaLocale::~DecimalCommaLocale() {
  std::locale::global(std::locale::classic());
  unsetenv("LOCPATH");
}

}  // namespace poi2gltf::test
