#include "games/map_campaign/files/order_json.hpp"

#include <array>

#include <nlohmann/json.hpp>

#include "games/map_campaign/files/ids.hpp"
#include "games/map_campaign/files/order_fields.hpp"
#include "games/map_campaign/model/names.hpp"
#include "games/map_campaign/orders/table.hpp"

namespace cursus::map_campaign {
namespace {

constexpr int largest_in_order = 1000000;

class FieldWriter {
 public:
  FieldWriter(const Pack& pack, std::optional<FactionId> writer) : pack_(pack), writer_(writer) {}

  template <class Value>
  void need(const char* key, Value& value) {
    object_[key] = write(value);
  }

  template <class Value>
  void operator()(const char* key, Value& value) {
    Json json = write(value);
    const bool blank =
        json.empty() || json == false || (json.is_string() && json.get_ref<std::string&>().empty());
    if (!blank) object_[key] = std::move(json);
  }

  /// An empty object still says something: a condition that any attack meets.
  template <class Value>
  void operator()(const char* key, std::optional<Value>& value) {
    if (value) need(key, *value);
  }

  template <class Value>
  Json write(Value& value) const {
    if constexpr (std::is_enum_v<Value>) {
      return names_of(value).at(static_cast<std::size_t>(value));
    } else if constexpr (std::is_arithmetic_v<Value> || std::is_same_v<Value, std::string>) {
      return value;
    } else if constexpr (requires { pack_[value].id; }) {
      return pack_[value].id;
    } else {
      FieldWriter nested(pack_, writer_);
      fields(nested, value);
      return std::move(nested.object_);
    }
  }

  template <class Value>
  Json write(std::vector<Value>& values) const {
    Json list = Json::array();
    for (Value& value : values) list.push_back(write(value));
    return list;
  }

  Json write(ForceRef& force) const {
    return force.faction == writer_ ? force_id(pack_, force) : force_key(pack_, force);
  }

 private:
  const Pack& pack_;
  std::optional<FactionId> writer_;
  Json object_ = Json::object();
};

class FieldReader {
 public:
  FieldReader(const Pack& pack, std::optional<FactionId> writer, const Input& object)
      : pack_(pack), writer_(writer), object_(object) {}

  /// Reads every field of `value`. A misspelt key is refused before it can be missed.
  template <class Value>
  void read_all(Value& value, std::string_view other_key = {}) {
    KeyList list;
    list.keys.reserve(16);
    if (!other_key.empty()) list.keys.push_back(other_key);
    fields(list, value);
    object_.only(list.keys);
    fields(*this, value);
  }

  template <class Value>
  void need(const char* key, Value& value) {
    read(object_.at(key), value);
  }

  template <class Value>
  void operator()(const char* key, Value& value) {
    if (const auto input = object_.find(key)) read(*input, value);
  }

 private:
  struct KeyList {
    std::vector<std::string_view> keys;
    void need(const char* key, auto& /*value*/) { keys.emplace_back(key); }
    void operator()(const char* key, auto& /*value*/) { keys.emplace_back(key); }
  };

  static void read(const Input& input, int& value) { value = input.number(0, largest_in_order); }
  static void read(const Input& input, bool& value) { value = input.flag(); }
  static void read(const Input& input, std::string& value) { value = input.text(); }
  void read(const Input& input, FactionId& value) const { value = read_faction(pack_, input); }
  void read(const Input& input, PlaceId& value) const { value = read_place(pack_, input); }
  void read(const Input& input, CardId& value) const { value = read_card(pack_, input); }

  void read(const Input& input, ForceRef& value) const {
    const auto force = force_from_id(pack_, input.text(), writer_.value_or(FactionId{}));
    if (!force)
      input.refuse(R"(a force looks like "Army-1", "Fleet-2", "garrison-italia" or "gaul/Army-1".)");
    value = *force;
  }

  template <class Value>
  void read(const Input& input, std::optional<Value>& value) const {
    read(input, value.emplace());
  }

  template <class Value>
  void read(const Input& input, std::vector<Value>& values) const {
    for (const Input& item : input.items()) read(item, values.emplace_back());
  }

  template <class Value>
  void read(const Input& input, Value& value) const {
    if constexpr (std::is_enum_v<Value>) {
      value = static_cast<Value>(input.one_of(names_of(value)));
    } else {
      FieldReader(pack_, writer_, input).read_all(value);
    }
  }

  const Pack& pack_;
  std::optional<FactionId> writer_;
  const Input& object_;
};

template <std::size_t... Index>
Deed blank_deed(std::size_t index, std::index_sequence<Index...> /*all*/) {
  static const std::array<Deed, sizeof...(Index)> blanks{Deed(std::in_place_index<Index>)...};
  return blanks.at(index);
}

}  // namespace

Json order_json(const Pack& pack, std::optional<FactionId> writer, const Order& order) {
  Order copy = order;
  Json json = FieldWriter(pack, writer).write(copy);
  const auto* march = std::get_if<March>(&order.deed);
  json["verb"] = march != nullptr && march->attack ? "attack" : verbs_of_deeds().at(order.deed.index());
  return json;
}

Order read_order(const Pack& pack, std::optional<FactionId> writer, const Input& input) {
  static const std::vector<std::string_view> known = [] {
    std::vector<std::string_view> all = verbs_of_deeds();
    all.emplace_back("attack");
    return all;
  }();
  const std::size_t verb = input.at("verb").one_of(known);
  constexpr std::size_t kinds = std::variant_size_v<Deed>;
  Order order{.deed = verb == kinds ? March{.attack = true}
                                    : blank_deed(verb, std::make_index_sequence<kinds>())};
  FieldReader(pack, writer, input).read_all(order, "verb");
  return order;
}

Json result_json(const Pack& pack, const Result& result) {
  Result copy = result;
  return FieldWriter(pack, std::nullopt).write(copy);
}

Result read_result(const Pack& pack, const Input& input) {
  Result result;
  FieldReader(pack, std::nullopt, input).read_all(result);
  return result;
}

}  // namespace cursus::map_campaign
