#include "cursus/render/picture.hpp"

#include <algorithm>
#include <cmath>
#include <mutex>

#include <fmt/core.h>
#include <webp/decode.h>

#include "cursus/core/refusal.hpp"
#include "render/pixels.hpp"

namespace cursus::render {
namespace {

using Pixbuf = Owned<GdkPixbuf, g_object_unref>;

struct Sizing {
  int longest_side = 0;
  int width = 0;  ///< as the file declares it
  int height = 0;

  [[nodiscard]] bool is_too_large() const {
    constexpr int longest_given_side = 30000;
    return std::int64_t{width} * height > std::int64_t{most_picture_megapixels} * 1'000'000 ||
           std::max(width, height) > longest_given_side;
  }
  [[nodiscard]] int scaled(int side) const {
    const double scale = std::min(1.0, static_cast<double>(longest_side) / std::max({width, height, 1}));
    return std::max(1, static_cast<int>(std::lround(side * scale)));
  }
};

const guchar* bytes_at(std::string_view bytes) { return reinterpret_cast<const guchar*>(bytes.data()); }

/// The loader is named, as gdk-pixbuf would otherwise pick among a dozen. It learns the size from the file's
/// header, and a size of nothing stops it before it takes any memory.
Pixbuf load_png_or_jpeg(std::string_view bytes, const char* loader_name, Sizing& sizing) {
  const Owned<GdkPixbufLoader, g_object_unref> loader(gdk_pixbuf_loader_new_with_type(loader_name, nullptr));
  ensure(loader != nullptr, "gdk-pixbuf reads PNG and JPEG");
  const auto on_size = +[](GdkPixbufLoader* from, int width, int height, void* state) {
    Sizing& size = *static_cast<Sizing*>(state);
    size.width = width;
    size.height = height;
    const bool refused = size.is_too_large();
    gdk_pixbuf_loader_set_size(from, refused ? 0 : size.scaled(width), refused ? 0 : size.scaled(height));
  };
  g_signal_connect_data(loader.get(), "size-prepared", reinterpret_cast<GCallback>(on_size), &sizing, nullptr,
                        GConnectFlags{});
  // Without somewhere to put an error, the loaders take some errors for success.
  GError* error = nullptr;
  const bool written = gdk_pixbuf_loader_write(loader.get(), bytes_at(bytes), bytes.size(), &error) != 0;
  g_clear_error(&error);
  const bool closed = gdk_pixbuf_loader_close(loader.get(), &error) != 0;
  g_clear_error(&error);
  GdkPixbuf* loaded = gdk_pixbuf_loader_get_pixbuf(loader.get());
  if (!written || !closed || loaded == nullptr || sizing.is_too_large()) return nullptr;
  if (const char* turn = gdk_pixbuf_get_option(loaded, "orientation"); turn != nullptr && turn[0] >= '5')
    std::swap(sizing.width, sizing.height);
  return Pixbuf(gdk_pixbuf_apply_embedded_orientation(loaded));
}

Pixbuf load_webp(std::string_view bytes, Sizing& sizing) {
  WebPDecoderConfig config{};
  ensure(WebPInitDecoderConfig(&config) != 0, "libwebp is the one that was built against");
  if (WebPGetInfo(bytes_at(bytes), bytes.size(), &sizing.width, &sizing.height) == 0 || sizing.is_too_large())
    return nullptr;
  config.options.scaled_width = sizing.scaled(sizing.width);
  config.options.scaled_height = sizing.scaled(sizing.height);
  config.options.use_scaling = config.options.scaled_width == sizing.width ? 0 : 1;
  Pixbuf pixels(
      gdk_pixbuf_new(GDK_COLORSPACE_RGB, 1, 8, config.options.scaled_width, config.options.scaled_height));
  ensure(pixels != nullptr, "there is memory for a picture");
  config.output.colorspace = MODE_RGBA;
  config.output.is_external_memory = 1;
  config.output.u.RGBA = {gdk_pixbuf_get_pixels(pixels.get()), gdk_pixbuf_get_rowstride(pixels.get()),
                          gdk_pixbuf_get_byte_length(pixels.get())};
  if (WebPDecode(bytes_at(bytes), bytes.size(), &config) != VP8_STATUS_OK) return nullptr;
  return pixels;
}

/// A file that is cut short loads with no error, as far as it goes.
bool has_its_end(std::string_view bytes, std::string_view type) {
  if (type == "image/png") return bytes.rfind("IEND") != std::string_view::npos;
  return type != "image/jpeg" || bytes.find("\xFF\xD9", bytes.rfind("\xFF\xDA")) != std::string_view::npos;
}

/// A new buffer, which has none of the old one's metadata.
Pixbuf on_white(GdkPixbuf* pixels) {
  const int width = gdk_pixbuf_get_width(pixels);
  const int height = gdk_pixbuf_get_height(pixels);
  Pixbuf sheet(gdk_pixbuf_new(GDK_COLORSPACE_RGB, 0, 8, width, height));
  ensure(sheet != nullptr, "there is memory for a picture");
  if (gdk_pixbuf_get_has_alpha(pixels) == 0) {
    gdk_pixbuf_copy_area(pixels, 0, 0, width, height, sheet.get(), 0, 0);
    return sheet;
  }
  gdk_pixbuf_fill(sheet.get(), 0xFFFFFFFF);
  gdk_pixbuf_composite(pixels, sheet.get(), 0, 0, width, height, 0, 0, 1, 1, GDK_INTERP_NEAREST, 255);
  return sheet;
}

std::string saved_as(GdkPixbuf* pixels, const char* type, const char* option, const char* value) {
  gchar* bytes = nullptr;
  gsize size = 0;
  const bool saved =
      gdk_pixbuf_save_to_buffer(pixels, &bytes, &size, type, nullptr, option, value, nullptr) != 0;
  const Owned<gchar, g_free> owned(bytes);
  ensure(saved, "a picture can be written");
  return {bytes, size};
}

struct Pixels {
  Pixbuf buffer;  ///< red, green and blue
  int given_width = 0;
  int given_height = 0;
};

Pixels decode_picture(std::string_view bytes, std::string_view source, int longest_side) {
  if (bytes.size() > most_picture_megabytes << 20U) {
    throw Refusal(Cause::too_large, fmt::format("{} is too large: over {} MB. Save it smaller, or as a JPEG.",
                                                source, most_picture_megabytes));
  }
  const std::string_view type = picture_type(bytes);
  if (type.empty())
    throw Refusal(Cause::malformed,
                  fmt::format("{} is not a PNG, JPEG or WebP picture. Save it as one of those.", source));
  // The largest takes some 300 MB to decode, so they go one at a time.
  static std::mutex decoding;
  const std::lock_guard guard(decoding);
  Sizing sizing{longest_side};
  const Pixbuf loaded = type == "image/webp"
                            ? load_webp(bytes, sizing)
                            : load_png_or_jpeg(bytes, type == "image/png" ? "png" : "jpeg", sizing);
  if (sizing.is_too_large()) {
    throw Refusal(
        Cause::too_large,
        fmt::format("{} is too large: {} by {} pixels, and the limit is {} million in all. Save it smaller.",
                    source, sizing.width, sizing.height, most_picture_megapixels));
  }
  if (!loaded || !has_its_end(bytes, type)) {
    throw Refusal(
        Cause::malformed,
        fmt::format("{} is a damaged picture, or is not all there. Save it again as a PNG or a JPEG.",
                    source));
  }
  return {on_white(loaded.get()), sizing.width, sizing.height};
}

/// A PNG, unless that is large and a JPEG is much smaller.
std::string encode_picture(GdkPixbuf* pixels) {
  constexpr std::size_t large = 700'000;
  std::string png = saved_as(pixels, "png", "compression", "4");
  if (png.size() < large) return png;
  std::string jpeg = jpeg_of(pixels);
  return 3 * jpeg.size() < 2 * png.size() ? std::move(jpeg) : std::move(png);
}

}  // namespace

std::string_view picture_type(std::string_view bytes) {
  if (bytes.starts_with("\x89PNG\r\n\x1A\n")) return "image/png";
  if (bytes.starts_with("\xFF\xD8\xFF")) return "image/jpeg";
  return bytes.starts_with("RIFF") && bytes.size() > 12 && bytes.substr(8, 4) == "WEBP" ? "image/webp" : "";
}

std::string jpeg_of(GdkPixbuf* pixels) { return saved_as(pixels, "jpeg", "quality", "85"); }

Picture fresh_picture(std::string_view bytes, std::string_view source, int longest_side) {
  const Pixels pixels = decode_picture(bytes, source, longest_side);
  Picture picture{.bytes = encode_picture(pixels.buffer.get()),
                  .width = gdk_pixbuf_get_width(pixels.buffer.get()),
                  .height = gdk_pixbuf_get_height(pixels.buffer.get()),
                  .given_width = pixels.given_width,
                  .given_height = pixels.given_height};
  picture.type = picture_type(picture.bytes);
  return picture;
}

}  // namespace cursus::render
