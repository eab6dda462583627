     <plist><dict><key>frames</key><dict/></dict></plist>
<!--  ^^^^^ other-format: a sprite sheet -->
