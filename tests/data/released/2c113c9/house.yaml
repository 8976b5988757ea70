extends: modern
grid: {kind: rounded, frame_weight: 2}
cover:
  colour: "#14453d"
  colours: ["#ff8a5b", "#f7efe0"]
