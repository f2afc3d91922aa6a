#pragma once

#include <memory>
#include <string>
#include <string_view>

#include <gmime/gmime.h>

// GMime, with its memory looked after.
namespace cursus::mail {

struct Unref {
  void operator()(gpointer object) const { g_object_unref(object); }
};
template <class Object>
using Owned = std::unique_ptr<Object, Unref>;

/// Null if the object is not of that type. GMime's own macros cast in C's way.
template <class Object>
Object* as(gpointer object, GType type) {
  const bool is_one =
      object != nullptr && g_type_check_instance_is_a(static_cast<GTypeInstance*>(object), type) != 0;
  return is_one ? static_cast<Object*>(object) : nullptr;
}

inline std::string or_empty(const char* text) { return text == nullptr ? "" : text; }

/// Whether parsing it would take too much, as each part, header and parameter takes time and memory.
bool is_too_intricate(std::string_view message);
struct Parsed {
  Owned<GMimeMessage> message;  ///< null if it has no headers
  Owned<GMimeStream> stream;
  std::string_view bytes;  ///< the stream's
};

/// A mailbox's "From " line, blank lines and a byte-order mark may come first.
Parsed parse_message(std::string message);

/// A part's content as it was sent. It lives as long as the part.
std::string_view encoded_content(GMimePart* part);
/// With its transfer encoding undone. It stops soon after `enough` bytes.
std::string decoded_content(GMimePart* part, std::size_t enough = std::string::npos);

/// With "\n" for every line break, and no control characters.
std::string tidied(const std::string& utf8);
/// Tidied UTF-8, from bytes whose label may be missing or wrong.
std::string text_from(std::string_view bytes, const std::string& charset);

}  // namespace cursus::mail
