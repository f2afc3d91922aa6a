#pragma once

#include <memory>
#include <string>
#include <string_view>

#include <gdk-pixbuf/gdk-pixbuf.h>

namespace cursus::render {

template <class Thing, auto release>
using Owned = std::unique_ptr<Thing, std::integral_constant<decltype(release), release>>;

struct Pixels {
  Owned<GdkPixbuf, g_object_unref> buffer;  ///< red, green and blue
  int given_width = 0;
  int given_height = 0;
};

/// The first half of fresh_picture().
Pixels decode_picture(std::string_view bytes, std::string_view source, int longest_side);
/// A PNG, unless that is large and a JPEG is much smaller.
std::string encode_picture(GdkPixbuf* pixels);

}  // namespace cursus::render
