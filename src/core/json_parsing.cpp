// Reading the text of a JSON file.

#include <algorithm>
#include <istream>
#include <utility>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "cursus/core/json_blocks.hpp"
#include "cursus/core/misreading.hpp"
#include "cursus/core/wording.hpp"

namespace cursus {
namespace {

/// A text that comes in blocks, and the line that its reader has reached.
class TextBlocks final : public std::streambuf {
 public:
  explicit TextBlocks(NextBlock next) : next_(std::move(next)) {}

  /// A number is only known to have ended by the character after it, so the last one read does not count.
  [[nodiscard]] int line() const {
    return line_ + breaks_before(std::max(gptr() - eback() - 1, std::ptrdiff_t{0}));
  }

 private:
  [[nodiscard]] int breaks_before(std::ptrdiff_t end) const {
    return static_cast<int>(std::count(block_.begin(), block_.begin() + end, '\n'));
  }

  int_type underflow() override {
    std::string block = next_();
    if (block.empty()) return traits_type::eof();
    line_ += breaks_before(std::ssize(block_));
    block_ = std::move(block);
    setg(block_.data(), block_.data(), block_.data() + block_.size());
    return traits_type::to_int_type(block_.front());
  }

  NextBlock next_;
  std::string block_;
  int line_ = 1;
};

NextBlock in_one_block(std::string_view text) {
  return [text]() mutable { return std::string(std::exchange(text, {})); };
}

/// A pass over a text that knows how far it has got. It stops at the first `false`.
class Walk : public nlohmann::json_sax<Json> {
 public:
  explicit Walk(NextBlock text) : text_(std::move(text)) {}

  /// False if it was stopped.
  bool run() {
    std::istream stream(&text_);
    return Json::sax_parse(stream, this);
  }

  /// Of the last value or key that was read.
  [[nodiscard]] int line() const { return text_.line(); }

  bool null() final { return value(nullptr); }
  bool boolean(bool flag) final { return value(flag); }
  bool number_integer(number_integer_t number) final { return value(number); }
  bool number_unsigned(number_unsigned_t number) final { return value(number); }
  bool number_float(number_float_t number, const string_t& /*text*/) final { return value(number); }
  bool string(string_t& text) final { return value(text); }
  bool binary(binary_t& /*bytes*/) final { return false; }
  bool start_object(std::size_t /*size*/) final { return enter(Json::object()); }
  bool start_array(std::size_t /*size*/) final { return enter(Json::array()); }
  bool end_object() final { return leave(); }
  bool end_array() final { return leave(); }

 private:
  virtual bool value(Json plain) = 0;
  virtual bool enter(Json empty) = 0;
  virtual bool leave() = 0;

  TextBlocks text_;
};

/// The library's own would nest without limit, and keep the last of two keys.
class TreeBuilder final : public Walk {
 public:
  TreeBuilder(NextBlock text, const TakeItem& take) : Walk(std::move(text)), take_(take) {}

  [[nodiscard]] const std::string& fault() const { return fault_; }
  Json tree() && { return std::move(tree_); }

  bool key(string_t& name) override {
    if (open_.back().contains(name))
      fault_ = fmt::format("has the key {} twice. See line {}.", quoted_briefly(name), line());
    keys_.back() = name;
    return fault_.empty();
  }

  bool parse_error(std::size_t /*at*/, const std::string& /*token*/, const Json::exception& error) override {
    // The library's message opens with its own code, and goes on to quote bytes that may not be UTF-8.
    std::string_view why = error.what();
    why.remove_prefix(why.find("] ") + 2);
    fault_ = fmt::format("is not valid JSON: {}.",
                         why.substr(0, std::min(why.find("; last read"), std::size_t{200})));
    return false;
  }

 private:
  bool value(Json whole) override {
    if (open_.empty()) {
      tree_ = std::move(whole);
    } else if (open_.back().is_object()) {
      open_.back()[keys_.back()] = std::move(whole);
    } else if (!take_ || keys_.size() + 1 != open_.size() || !take_(keys_, whole)) {
      open_.back().push_back(std::move(whole));
    }
    return true;
  }

  bool enter(Json empty) override {
    if (empty.is_object()) keys_.emplace_back();
    open_.push_back(std::move(empty));
    if (open_.size() > max_json_depth) fault_ = fmt::format("is nested more than {} deep.", max_json_depth);
    return fault_.empty();
  }

  bool leave() override {
    Json whole = std::move(open_.back());
    open_.pop_back();
    if (whole.is_object()) keys_.pop_back();
    return value(std::move(whole));
  }

  const TakeItem& take_;
  std::vector<Json> open_;         ///< the lists and objects that have not ended, outermost first
  std::vector<std::string> keys_;  ///< the latest of each of those objects
  Json tree_;
  std::string fault_;
};

/// Stops at the value that has a path, which it spells as an Input does.
class Seeker final : public Walk {
 public:
  Seeker(std::string_view text, std::string_view wanted) : Walk(in_one_block(text)), wanted_(wanted) {}

  [[nodiscard]] bool found() const { return found_; }

  bool key(string_t& name) override {
    path_.resize(levels_.back().path_size);
    path_.append(path_.empty() ? "" : ".").append(name);
    return true;
  }

  bool parse_error(std::size_t /*at*/, const std::string& /*token*/,
                   const Json::exception& /*error*/) override {
    return false;
  }

 private:
  struct Level {
    std::size_t path_size = 0;
    bool is_list = false;
    int items = 0;
  };

  bool value(Json /*plain*/) override {
    if (!levels_.empty() && levels_.back().is_list) {
      path_.resize(levels_.back().path_size);
      path_ += fmt::format("[{}]", levels_.back().items++);
    }
    found_ = path_ == wanted_;
    return !found_;
  }

  bool enter(Json empty) override {
    if (!value(nullptr)) return false;
    levels_.push_back({.path_size = path_.size(), .is_list = empty.is_array()});
    return true;
  }

  bool leave() override {
    levels_.pop_back();
    return true;
  }

  std::string_view wanted_;
  std::string path_;
  std::vector<Level> levels_;
  bool found_ = false;
};

}  // namespace

Json parse_json(NextBlock text, std::string_view source, const TakeItem& take) {
  auto without_nul = [source, next = std::move(text)] {
    std::string block = next();
    // The library takes a NUL for the end of the text.
    if (block.find('\0') != std::string::npos) {
      throw Refusal(Cause::malformed,
                    fmt::format("{} is not valid JSON: it holds a NUL byte. Save it as UTF-8.", source));
    }
    return block;
  };
  TreeBuilder builder(std::move(without_nul), take);
  if (!builder.run()) throw Refusal(Cause::malformed, fmt::format("{} {}", source, builder.fault()));
  return std::move(builder).tree();
}

Json parse_json(std::string_view text, std::string_view source) {
  return parse_json(in_one_block(text), source, {});
}

std::optional<int> line_of(const std::string& json, std::string_view path) {
  Seeker seeker(json, path);
  seeker.run();
  return seeker.found() ? std::optional(seeker.line()) : std::nullopt;
}

}  // namespace cursus
