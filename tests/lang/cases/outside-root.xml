     <Effect><Include Source="../../../../elsewhere.xml"/></Effect>
<!--                          ^^^^^^^^^^^^^^^^^^^^^^^^^ outside-root: outside the root folder -->
