#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "cursus/core/time.hpp"
#include "cursus/host/photograph.hpp"

namespace cursus::mail {

/// A message's own headers, with names in lower case and values decoded, topmost first.
struct Headers {
  std::vector<std::pair<std::string, std::string>> all;
  std::string from;                     ///< in lower case; empty unless there is just one author
  std::vector<std::string> recipients;  ///< from To, Cc, Delivered-To and their like
  std::string message_id;
  std::vector<std::string> answers;  ///< the ids that it replies to, nearest first
  std::string content_type;          ///< "multipart/report"
  std::optional<Time> date;

  /// The topmost of that name.
  [[nodiscard]] std::optional<std::string> find(std::string_view name) const;
  [[nodiscard]] std::string value(std::string_view name) const { return find(name).value_or(""); }
};

/// Reads no further than the headers, so it is quick whatever follows.
Headers read_headers(std::string_view message);

/// What a message says, as plain UTF-8 with ">" before quoted lines.
struct Body {
  std::string text;                  ///< its inline parts, one after another
  std::vector<std::string> files;    ///< attached text files
  std::vector<std::string> remarks;  ///< sentences about what was not read
  std::string fault;                 ///< a sentence, if nothing of it can be relied on
  std::string passed_over;           ///< the plain alternative to `text`, if there is one
  bool hides_words = false;          ///< its HTML has words that are struck out or hidden
  std::vector<host::SentPhotograph> photographs;
};

/// It takes the message, so that a large one is not in memory twice.
Body read_body(std::string message);

/// The start of a message's text with all its parts decoded, where a bounce tells what it is about.
std::string report_in(std::string_view message);

}  // namespace cursus::mail
