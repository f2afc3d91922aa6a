#include "cursus/core/base64.hpp"

#include <sodium.h>

namespace cursus {

std::string to_base64(std::string_view bytes) {
  std::string letters(sodium_base64_encoded_len(bytes.size(), sodium_base64_VARIANT_ORIGINAL), '\0');
  sodium_bin2base64(letters.data(), letters.size(), reinterpret_cast<const unsigned char*>(bytes.data()),
                    bytes.size(), sodium_base64_VARIANT_ORIGINAL);
  letters.pop_back();
  return letters;
}

std::optional<std::string> from_base64(std::string_view letters) {
  std::string bytes(letters.size(), '\0');
  std::size_t size = 0;
  if (sodium_base642bin(reinterpret_cast<unsigned char*>(bytes.data()), bytes.size(), letters.data(),
                        letters.size(), nullptr, &size, nullptr, sodium_base64_VARIANT_ORIGINAL) != 0)
    return std::nullopt;
  bytes.resize(size);
  return bytes;
}

}  // namespace cursus
