# Needs an llm list in the deployment. The forecasts come from Open-Meteo, which takes no key.
id: weather
kind: autonomous
display_name: Weather line
description: Gives weather forecasts.
welcome: Hello, this is the weather line. Which place would you like the forecast for?
goal: Tell the caller the weather for a place, up to a week ahead.
instructions: |
  Give temperatures in whole degrees ${units}.
  If several places share the name, ask which one is meant.

context:
  units: {description: The temperature scale, default: celsius}
remember:
  place: The place that the caller asked about
end_context:
  place: context.place

tools:
  find_place:
    description: Find the coordinates of a town or city.
    inputs:
      properties:
        name: {type: string, minLength: 2, description: The name alone with no country}
      required: [name]
    http:
      url: https://geocoding-api.open-meteo.com/v1/search?count=3&name=${name}
      pick: {places: "results?"}

  get_forecast:
    description: Get the daily forecast for a place's coordinates.
    comfort: Let me look at the forecast.
    after: Answer only for the days that were asked about.
    inputs:
      properties:
        latitude: {type: number, minimum: -90, maximum: 90}
        longitude: {type: number, minimum: -180, maximum: 180}
        units: {enum: [celsius, fahrenheit]}
      required: [latitude, longitude, units]
    from_context: {units: units}
    http:
      url: https://api.open-meteo.com/v1/forecast?latitude=${latitude}&longitude=${longitude}&temperature_unit=${units}&timezone=auto&daily=temperature_2m_min,temperature_2m_max,precipitation_probability_max
      pick: {days: daily}
