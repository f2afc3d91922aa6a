#pragma once

#include <string>
#include <string_view>

namespace cursus::mail {

/// Takes out the "data:" addresses that can make a short mail megabytes long.
void drop_embedded_pictures(std::string& html);

struct PageText {
  std::string text;  ///< what a reader would see, less what is struck out, with ">" before each quoted line
  bool is_whole = true;       ///< false if the page is too intricate to read to its end
  bool hides_words = false;   ///< some of it is struck out or hidden
  std::size_t surcharge = 0;  ///< it took as much work as an ordinary page that is this many bytes longer
};

/// `plain` is the same mail's text part, which can tell an indent from a quotation.
PageText text_of_html(std::string html, std::string_view plain = "");

}  // namespace cursus::mail
